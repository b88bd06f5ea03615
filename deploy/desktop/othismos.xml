<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-othismos-replay">
    <comment>Othismos replay</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="othismos"/>
    <glob pattern="*.othismos-replay"/>
  </mime-type>
</mime-info>
