#!/usr/bin/env bash
# Each link in the manual leads to a file and heading that exist, and each page is linked to.
# shellcheck source=tests/docs/common.bash
. "$(dirname "$0")/common.bash"

prose_of() {
    awk '/^```/ { fenced = !fenced } !fenced' "$1"
}

anchors_of() {
    prose_of "$1" | sed -nE '/^#+ /{s/^#+ //; s/[^[:alnum:] _-]//g; s/ /-/g; s/.*/\L&/p}'
}

count=0
for page in "${pages[@]}"; do
    while read -r link; do
        count=$((count + 1))
        path=${link%%#*}
        target=$(dirname "$page")/${path:-$(basename "$page")}
        if [ ! -e "$target" ]; then
            fault "$page: $link leads to no file"
        elif [[ $link == *#* ]] && ! grep -qxF "${link#*#}" <(anchors_of "$target"); then
            fault "$page: $link leads to no heading"
        fi
    done < <(prose_of "$page" | grep -oP '\]\(\K(?![a-z]+:)[^)]+')

    while read -r path; do
        { compgen -G "$path" || compgen -G "games/*/$path"; } >/dev/null || fault "$page: there is no $path"
    done < <(grep -oP '\x60\K(src|examples|templates|include|cmake|scripts|tests|tools)/[a-z0-9_./*-]+(?=\x60)' "$page")
done
for page in docs/*.md; do
    grep -qF "($page" README.md || fault "README.md does not link to $page"
done
for example in examples/*/; do
    grep -qF "(../${example%/})" docs/examples.md || fault "docs/examples.md does not list $example"
done
finish "$count" links
