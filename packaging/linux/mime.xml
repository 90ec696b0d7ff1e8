<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-carrom">
    <comment>Carrom game</comment>
    <comment xml:lang="ne">क्यारम खेल</comment>
    <sub-class-of type="text/plain"/>
    <icon name="np.carrom.app"/>
    <glob pattern="*.carrom"/>
  </mime-type>
</mime-info>
