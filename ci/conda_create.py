"""Installs conda-forge packages into a new folder, for machines that have no conda client."""

import argparse
import asyncio

import rattler


async def create(prefix: str, packages: list[str]) -> None:
    records = await rattler.solve(["conda-forge"], packages, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, target_prefix=prefix, show_progress=False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix")
    parser.add_argument("packages", nargs="+")
    arguments = parser.parse_args()
    asyncio.run(create(arguments.prefix, arguments.packages))
