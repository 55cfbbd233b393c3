<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="trees" tilewidth="32" tileheight="40" tilecount="2" columns="2">
 <tileoffset x="-8" y="-2"/>
 <image source="trees.png" trans="ff00ff" width="64" height="40"/>
</tileset>
