<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-shardwise">
    <comment>Shardwise workspace</comment>
    <comment xml:lang="de">Shardwise-Arbeitsmappe</comment>
    <comment xml:lang="zh_CN">Shardwise 工作区</comment>
    <sub-class-of type="application/json"/>
    <icon name="shardwise"/>
    <glob pattern="*.shardwise"/>
  </mime-type>
</mime-info>
