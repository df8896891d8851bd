<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tower" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <image source="tower.png" width="48" height="16"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="ladder"/>
</tileset>
