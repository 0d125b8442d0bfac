#!/usr/bin/env bash
# fetch_debian_sources.sh DIRECTORY PACKAGE... unpacks each Debian source package that is not yet in
# DIRECTORY/PACKAGE. Few systems list source packages, so apt gets a list of its own, for the same
# mirrors. That needs no root and changes nothing outside DIRECTORY.
set -euo pipefail

mkdir -p "$1"
cd "$1"
shift
missing=()
for package; do [[ -d $package ]] || missing+=("$package"); done
((${#missing[@]} > 0)) || exit 0

scratch=$(mktemp -d "$PWD/apt.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch/lists/partial"

# shellcheck disable=SC2016 # These are apt's variables.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
  sort -u >"$scratch/sources.list"
if [[ ! -s $scratch/sources.list ]]; then
  echo "apt knows no Debian mirror: cross builds need Debian, after an apt-get update" >&2
  exit 1
fi

private_apt() {
  apt-get -q -o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" "$@"
}

private_apt update
for package in "${missing[@]}"; do
  (cd "$scratch" && private_apt source --download-only --only-source "$package")
  # Unpacked aside, so that an interrupted run leaves no half of a package.
  dpkg-source --no-copy --extract "$scratch/$package"_*.dsc "$scratch/$package"
  mv "$scratch/$package" .
done
