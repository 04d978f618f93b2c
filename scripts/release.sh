#!/usr/bin/env bash
# Builds release archives and their checksums in dist/VERSION. Needs Go, tar and zip.
#
#   scripts/release.sh v1.2.3               # Linux, macOS and Windows, on amd64 and arm64
#   scripts/release.sh v1.2.3 linux/arm64   # only the platforms named
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ! ${1:-} =~ ^v?[0-9][0-9A-Za-z.+-]*$ ]]; then
  echo "usage: $0 VERSION [OS/ARCH...], with a version such as v1.2.3" >&2
  exit 2
fi
version=$1
shift
[ $# -gt 0 ] || set -- {linux,darwin,windows}/{amd64,arm64}

out=$PWD/dist/$version
if [ -e "$out" ]; then
  echo "$out already exists; remove it to build this version again" >&2
  exit 1
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/archives"

for platform in "$@"; do
  os=${platform%/*}
  arch=${platform#*/}
  name=troubadour_${version}_${os}_${arch}
  echo "building $name" >&2
  mkdir "$work/$name"
  CGO_ENABLED=0 GOOS=$os GOARCH=$arch \
    go build -trimpath -ldflags "-s -w -X troubadour/cli.version=$version" -o "$work/$name/" .
  for extra in README.md LICENSE* config.example.toml docs examples deploy; do
    [ ! -e "$extra" ] || cp -R "$extra" "$work/$name/"
  done
  if [ "$os" = windows ]; then
    (cd "$work" && zip -qr "archives/$name.zip" "$name")
  else
    tar -C "$work" -czf "$work/archives/$name.tar.gz" "$name"
  fi
done

checksum=(sha256sum)
command -v sha256sum >/dev/null || checksum=(shasum -a 256)
(cd "$work/archives" && "${checksum[@]}" troubadour_* >SHA256SUMS)

# Moved last, so that a failed build leaves no partial release.
mkdir -p dist
mv "$work/archives" "$out"
echo "$out"
