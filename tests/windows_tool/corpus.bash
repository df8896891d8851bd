#!/usr/bin/env bash
# Previews the public files of ../shared, as .ci/steps/40-corpus does on Linux.
# shellcheck disable=SC2154 # wine.sh sets them
if [ -d "$root/../shared" ]; then
    # check-corpus gives full paths, which are on wine's drive Z.
    cat >wrapper <<EOF
#!/usr/bin/env bash
exec wine "$exe" "\${@/#\//Z:/}"
EOF
    chmod +x wrapper
    scrambled=tiled/mapeditor-rs-tiled/assets/templates/example.tmx
    "$root/../shared/check-corpus" "$work/wrapper" --full-color --skip "$scrambled" tiled aseprite png midi audio
    "$root/../shared/check-corpus" "$work/wrapper" --full-color --cases more.tsv
else
    echo "Skipped: there is no ../shared with the corpus."
fi
