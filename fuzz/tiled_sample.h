/* A map with a little of everything, and pictures inside it, so that it needs no other file. */
#ifndef FUZZ_TILED_SAMPLE_H
#define FUZZ_TILED_SAMPLE_H

#include "import/tiled/file.h"
#include "import/tiled/reader.h"
#include "level/level.h"

#define SAMPLE_IMAGE                                                                               \
    "<image trans='ff00ff' source='data:image/png;base64,"                                         \
    "iVBORw0KGgoAAAANSUhEUgAAAAQAAAACCAIAAADwyuo0AAAAGUlEQVR42mP4z8Dwn+E/w38GBob/"                 \
    "TAxIAABi0QT+DQqipAAAAABJRU5ErkJggg=='/>"

static inline tiled_node *sample_map(bool infinite) {
    static const char text[] =
        "<map orientation='orthogonal' renderorder='left-up' width='3' height='1' tilewidth='2' "
        "tileheight='2' backgroundcolor='#102030' parallaxoriginx='4'><!-- a note -->"
        "<properties><property name='title'>Two\nlines</property><property name='l' type='list'>"
        "<item type='float' value='0.5'/></property></properties>"
        "<tileset firstgid='1' tilewidth='2' tileheight='2' margin='0' spacing='0'>" SAMPLE_IMAGE
        "<tile id='0' type='door' terrain='0,,0,0'><objectgroup><object width='2' height='1'>"
        "<ellipse/></object></objectgroup><animation><frame tileid='1' duration='20'/>"
        "<frame tileid='0' duration='30'/></animation></tile><wangsets><wangset>"
        "<wangcolor name='wall'/><wangtile tileid='1' wangid='1,0,1,0,0,0,1,1'/></wangset>"
        "</wangsets></tileset>"
        "<tileset firstgid='9' objectalignment='center' fillmode='preserve-aspect-fit'>"
        "<tileoffset x='1' y='-1'/><tile id='0' x='1' width='3'>" SAMPLE_IMAGE
        "<objectgroup><object><polyline points='0,0 3,1'/></object></objectgroup></tile></tileset>"
        "<imagelayer repeatx='1' parallaxx='0.5' opacity='0.5'>" SAMPLE_IMAGE "</imagelayer>"
        "<group offsetx='1' tintcolor='#ff8080' class='solid'>"
        "<layer name='main' width='3' height='1'><data encoding='csv'>1,2684354562,9</data></layer>"
        "</group><layer><data encoding='base64'>"
        "<chunk x='-1' y='0' width='2' height='1'>AQAAAAIAAIA=</chunk></data></layer>"
        "<objectgroup draworder='index'><object id='1' name='hero' type='hero' x='1' y='1'>"
        "<properties><property name='route' type='object' value='2'/>"
        "<property name='push' type='class'><properties><property name='x' type='int' value='3'/>"
        "</properties></property><property name='coat' type='color' value='#ff102030'/>"
        "<property name='hat' type='file' value='a.png'/><property name='words' value='hi'/>"
        "</properties></object><object id='2'><polygon points='0,0 4,0 4,2'/></object>"
        "<object id='3' gid='9' x='3' y='2' width='5' height='3' rotation='30'/>"
        "<object id='4' class='one_way' width='3' height='1'/>"
        "<object id='5'><text wrap='1'>Hello</text></object></objectgroup></map>";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, sizeof text - 1);
    tiled_node *map = tiled_parse(bytes, "a.tmx", NULL);
    tiled_set(map, "infinite", infinite ? "1" : "0");
    return map;
}

static inline compiled_level *sample_compile(const tiled_node *map) {
    g_autoptr(tiled_library) library = tiled_library_new();
    g_autoptr(level_model) model = tiled_read_model(map, library, NULL);
    return model ? level_compile(model, (level_options){0}, NULL) : NULL;
}

#endif
