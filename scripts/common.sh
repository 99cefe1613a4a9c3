# shellcheck shell=bash
# Functions that the scripts share. Source it, and call them from the repository's root.

cache=${XDG_CACHE_HOME:-$HOME/.cache}
peers_prefix=$cache/jounce-peers
coal_prefix=$cache/jounce-coal
newest_prefix=$cache/jounce-newest

# fetch "PACKAGE..." PREFIX FILE: installs conda-forge packages in PREFIX, unless FILE is there already.
fetch() {
  local package=$1 prefix=$2 file=$3 action=create specs
  read -ra specs <<<"$package"
  [[ ! -e $prefix/$file ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "$package comes from conda-forge, and fetching it needs micromamba. Install that, and run again." >&2
    return 1
  fi
  echo "Installing $package from conda-forge in $prefix" >&2
  [[ ! -d $prefix/conda-meta ]] || action=install
  micromamba "$action" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "${specs[@]}" >&2
}

# Debian 12 has no ruff.
provide_ruff() {
  command -v ruff >/dev/null && return
  fetch ruff "$cache/jounce-ruff" bin/ruff
  PATH=$PATH:$cache/jounce-ruff/bin
}

# The version is the one that the adapter's settings were chosen for.
fetch_jolt() { fetch jolt-physics=5.5 "$peers_prefix" include/Jolt/Jolt.h; }

fetch_mujoco() { fetch "python=3.12 mujoco-python h5py" "$cache/jounce-mujoco" bin/python; }

# Its headers need the Eigen that it was built with.
fetch_coal() {
  fetch libcoal=3.0 "$coal_prefix" lib/libcoal.so
  fetch eigen "$coal_prefix" include/eigen3
}

# No version is pinned, so they are the current ones on the day that the prefix is made.
fetch_newest() {
  local packages=(gcc gxx cmake ninja eigen fmt 'catch2>=3' hdf5 libboost-devel nlohmann_json libhwy tbb-devel
    qhull cli11 libzip xxhash icu cereal cminpack pugixml assimp)
  fetch "${packages[*]}" "$newest_prefix" bin/g++
}

# Configures build-peers/ for the peers that are installed now.
configure_peers() {
  cmake -S validation/benchmarks/peers -B build-peers -G Ninja --log-level=WARNING \
    -DCMAKE_PREFIX_PATH="$peers_prefix" -DCOAL_PREFIX="$coal_prefix" >&2
}
