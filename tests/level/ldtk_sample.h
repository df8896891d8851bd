/* Pieces of an LDtk project, with ' for ", on a grid of 2 pixels. Its tileset is "t.png". */
#ifndef TESTS_LEVEL_LDTK_SAMPLE_H
#define TESTS_LEVEL_LDTK_SAMPLE_H

#define LDTK_DEFINITIONS                                                                           \
    "'defs':{'tilesets':[{'uid':1,'identifier':'T','relPath':'t.png','tileGridSize':2,'__cWid':4," \
    "'enumTags':[{'enumValueId':'Ice','tileIds':[2]}],'customData':[{'tileId':2,'data':'7'}]}],"   \
    "'enums':[{'identifier':'Mood','values':[{'id':'Calm'},{'id':'Angry'}]}],"                     \
    "'entities':[{'uid':5,'identifier':'Note'}],"                                                  \
    "'layers':[{'uid':2,'identifier':'Art'},{'uid':3,'identifier':'Things'},"                      \
    "{'uid':6,'identifier':'Sky','parallaxFactorX':1,'parallaxFactorY':1},"                        \
    "{'uid':4,'identifier':'Collisions','intGridValuesGroups':[{'uid':1,'identifier':'Walls'}],"   \
    "'intGridValues':[{'value':1,'identifier':'dirt','groupUid':1,'color':'#FF0000'},"             \
    "{'value':2,'identifier':'ladder','color':'#00FF00'},{'value':3,'color':'#0000FF'}]}]}"

#define LDTK_PROJECT(members) "{'jsonVersion':'1.5.3'," LDTK_DEFINITIONS "," members "}"

#define LDTK_LEVEL(name, width, height, members, layers)                                           \
    "{'identifier':'" name "','iid':'" name "','pxWid':" #width ",'pxHei':" #height "," members    \
    "'layerInstances':[" layers "]}"

/** A project whose one level is called A. */
#define LDTK_ONE(width, height, members, layers)                                                   \
    LDTK_PROJECT("'levels':[" LDTK_LEVEL("A", width, height, members, layers) "]")

#define LDTK_TILES(members, tiles)                                                                 \
    "{'__identifier':'Art','__type':'Tiles','layerDefUid':2,'__gridSize':2,'__tilesetDefUid':"     \
    "1," members "'gridTiles':[" tiles "]}"

/** Tile `id` of the sheet, which starts at `from` along its one row. */
#define LDTK_TILE(x, y, id, from, members)                                                         \
    "{'px':[" #x "," #y "],'src':[" #from ",0]," members "'t':" #id "}"

#define LDTK_VALUES(grid, columns, values, tiles)                                                  \
    "{'__identifier':'Collisions','__type':'IntGrid','layerDefUid':4,'__gridSize':" #grid          \
    ",'__cWid':" #columns ",'__tilesetDefUid':1,'intGridCsv':[" values                             \
    "],'autoLayerTiles':[" tiles "]}"

#define LDTK_ENTITIES(entities)                                                                    \
    "{'__identifier':'Things','__type':'Entities','layerDefUid':3,'__gridSize':2,"                 \
    "'entityInstances':[" entities "]}"

/** An entity of 2 by 2 pixels with its top left at (x, y). */
#define LDTK_ENTITY(name, iid, x, y, fields)                                                       \
    "{'__identifier':'" name "','iid':'" iid "','px':[" #x "," #y                                  \
    "],'__pivot':[0,0],'width':2,'height':2,'fieldInstances':[" fields "]}"

#define LDTK_FIELD(name, type, value)                                                              \
    "{'__identifier':'" name "','__type':'" type "','__value':" value "}"

#define LDTK_REFERENCE(level, iid) "{'levelIid':'" level "','entityIid':'" iid "'}"

#endif
