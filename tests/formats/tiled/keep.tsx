<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="keep" tilewidth="16" tileheight="16" tilecount="4" columns="0">
 <tile id="0"/>
 <tile id="1" type="stone"/>
 <tile id="2" type="water"/>
 <tile id="3" type="fire"/>
</tileset>
