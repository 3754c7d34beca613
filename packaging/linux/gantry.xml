<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gantry-project">
    <comment>Gantry project</comment>
    <comment xml:lang="zh_CN">Gantry 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="gantry"/>
    <glob pattern="*.gantry"/>
  </mime-type>
</mime-info>
