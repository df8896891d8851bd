#!/usr/bin/env bash
# Packs are those of Linux for each format whose library computes with floats, or sorts.
# shellcheck disable=SC2154 # wine.sh sets them
mkdir -p "$drive"/formats/assets/{music,sounds} && cd "$drive" || exit
assets=formats/assets

sox -R -n -r 48000 -b 16 -c 2 tone.wav synth 3 sine 80-9000 pluck 220 synth 3 pinknoise mix vol 0.6
sox -R tone.wav -r 22050 -c 1 $assets/sounds/low.aiff
for format in flac mp3 ogg opus wav; do
    sndfile-convert tone.wav $assets/sounds/$format.$format >/dev/null
    cp $assets/sounds/$format.$format $assets/music/song_$format.$format
done
convert "$root/games/escape/photo/photo.jpg" -resize '320x200!' -interlace JPEG $assets/jpg.jpg
for format in bmp gif png webp; do convert $assets/jpg.jpg -flop $assets/$format.$format; done
cp /usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf $assets
[ ! -d "$root/../shared" ] || cp "$root"/../shared/corpus/tracker/*/music/*.s3m $assets/music

for target in linux dos; do
    packs_alike formats --target $target
    if grep 'left out' said; then fail "some formats were not packed"; fi
done

# libopenmpt throws and catches C++ exceptions, which a faulty link would turn into crashes.
echo 'no music' >broken.xm
refuses 'broken.xm: this is not a module' phosphor preview broken.xm -o broken.wav
