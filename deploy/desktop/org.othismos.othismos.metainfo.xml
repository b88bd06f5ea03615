<?xml version="1.0" encoding="UTF-8"?>
<!-- A software centre also wants metadata_license, project_license and a homepage. The project has
     chosen none of them yet. -->
<component type="desktop-application">
  <id>org.othismos.othismos</id>
  <name>Othismos</name>
  <summary>A tactics game set in mythic Greece</summary>
  <description>
    <p>
      Cross Greece with monsters and an army on your trail, and choose where to stand. That place is
      the battlefield, for a skirmish of heroes or a clash of shield walls.
    </p>
    <p>
      Play alone, in co-op or versus. Climb a ladder, hold a tournament, watch a match, or make a mod.
    </p>
  </description>
  <launchable type="desktop-id">othismos.desktop</launchable>
  <provides>
    <binary>othismos</binary>
    <mediatype>application/x-othismos-replay</mediatype>
    <mediatype>x-scheme-handler/othismos</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">moderate</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
