<tileset tilewidth="8" tileheight="8" objectalignment="center">
<tile id="1" type="stone"/><tile id="3" type="fire"/>
</tileset>
