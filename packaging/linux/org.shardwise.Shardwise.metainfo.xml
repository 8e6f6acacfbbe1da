<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.shardwise.Shardwise</id>
  <name>Shardwise</name>
  <summary>Learn, teach and plan how a large model is split across GPUs</summary>
  <summary xml:lang="de">Lernen, lehren und planen, wie ein großes Modell auf GPUs verteilt wird</summary>
  <summary xml:lang="zh_CN">学习、讲授并规划大模型如何切分到多个 GPU 上</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <developer_name>The Shardwise developers</developer_name>
  <description>
    <p>
      Shardwise teaches tensor, pipeline and data parallelism with real numbers. It reads a cluster's topology, ranks the
      layouts of a training job and writes the files that launch it. It works by keyboard and with a screen reader.
    </p>
  </description>
  <launchable type="desktop-id">shardwise.desktop</launchable>
  <provides>
    <binary>shardwise</binary>
    <binary>shardwise-cli</binary>
    <mediatype>application/x-shardwise</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2027-01-02"/>
    <release version="0.2.0" date="2026-12-29"/>
  </releases>
</component>
