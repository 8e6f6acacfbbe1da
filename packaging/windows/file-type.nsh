; Lets a double click open a workspace.
!macro AddFileType
  WriteRegStr SHCTX "Software\Classes\.shardwise" "" "Shardwise.Workspace"
  WriteRegStr SHCTX "Software\Classes\Shardwise.Workspace" "" "Shardwise workspace"
  WriteRegStr SHCTX "Software\Classes\Shardwise.Workspace\DefaultIcon" "" "$INSTDIR\bin\shardwise.exe,0"
  WriteRegStr SHCTX "Software\Classes\Shardwise.Workspace\shell\open\command" "" '"$INSTDIR\bin\shardwise.exe" "%1"'
!macroend

!macro RemoveFileType
  DeleteRegKey SHCTX "Software\Classes\.shardwise"
  DeleteRegKey SHCTX "Software\Classes\Shardwise.Workspace"
!macroend
