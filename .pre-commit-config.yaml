# The hooks call the project's own scripts, so they use the same locked tools as ci/test.
repos:
  - repo: local
    hooks:
      - id: lint
        name: format and lint
        entry: ci/lint --fix --no-tidy
        language: script
        types: [text]
        require_serial: true
      - id: generated-hooks
        name: generated hooks are up to date
        entry: bash -c 'source ci/tools.sh && use tools && python3 libcudacxx/codegen/generate_hooks.py --check'
        language: system
        files: ^libcudacxx/(codegen|include)/
        pass_filenames: false
