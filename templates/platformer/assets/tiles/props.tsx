<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="84" tileheight="100" tilecount="4" columns="0">
 <tile id="0">
  <image width="84" height="100" source="props/oak.png"/>
 </tile>
 <tile id="1">
  <image width="40" height="18" source="props/bush.png"/>
 </tile>
 <tile id="2">
  <image width="36" height="68" source="props/lamp.png"/>
 </tile>
 <tile id="3">
  <image width="32" height="12" source="props/flowers.png"/>
 </tile>
</tileset>
