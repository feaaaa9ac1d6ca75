; The Windows installer. build.py defines VERSION, WORK, OUTPUT, KILOBYTES and perhaps QUICK.

Target amd64-unicode
!ifdef QUICK
    SetCompress off
!else
    SetCompressor /SOLID lzma
!endif

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define NAME "Battle Matrix"
; All else is in this one folder, so no file in the folder that the user chooses is overwritten.
!define APP "$INSTDIR\battlematrix-app"
!define UNINSTALLER "Uninstall ${NAME}.exe"
!define ICON "${APP}\battlematrix.ico"
!define PLAY "-I -m battlematrix play"
!define FILE_TYPE "BattleMatrix.Game"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\BattleMatrix"

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON battlematrix.ico
!define MUI_UNICON battlematrix.ico
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_COMPONENTSPAGE_TEXT_TOP "${NAME} is free, under the MIT licence. It comes with Python and other \
    parts, whose licences are put in its folder, under battlematrix-app\Licences."
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "${NAME} is ready"
!define MUI_FINISHPAGE_TEXT "It is in the Start menu, and a double click opens a saved game."
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "Start ${NAME} now"
!define MUI_FINISHPAGE_RUN_FUNCTION Play
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${NAME} will be removed. Your games, scenarios and settings will be left."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows does not let a program that is running be opened for writing.
!macro WaitUntilClosed folder
    ${Do}
        StrCpy $1 closed
        FindFirst $2 $3 "${folder}\battlematrix-app\python*.exe"
        ${DoWhile} $3 != ""
            ClearErrors
            FileOpen $4 "${folder}\battlematrix-app\$3" a
            ${IfThen} ${Errors} ${|} StrCpy $1 running ${|}
            FileClose $4
            FindNext $2 $3
        ${Loop}
        FindClose $2
        ${IfThen} $1 == closed ${|} ${Break} ${|}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${NAME} is running. Close it, and then choose Retry." \
            /SD IDCANCEL IDRETRY +2
        Abort "Nothing has been changed."
    ${Loop}
!macroend

!macro ChangePath how
    nsExec::ExecToLog '"${APP}\python.exe" -I "${APP}\user_path.py" ${how}'
    Pop $1
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "${NAME} needs Windows 10 or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

; Takes a folder in $0. Only that copy's own uninstaller knows which files it has.
Function RemoveOlderCopy
    ${If} ${FileExists} "$0\${UNINSTALLER}"
        !insertmacro WaitUntilClosed $0
        DetailPrint "Removing the copy in $0"
        ExecWait '"$0\${UNINSTALLER}" /S _?=$0'
        Delete "$0\${UNINSTALLER}"
        RMDir $0
    ${EndIf}
FunctionEnd

Function Play
    SetOutPath $DOCUMENTS
    Exec '"${APP}\pythonw.exe" ${PLAY}'
FunctionEnd

Section "${NAME}"
    SectionIn RO
    ; Before an older copy is removed, which must stay if this one cannot be written.
    ClearErrors
    CreateDirectory "${APP}"
    GetTempFileName $0 "${APP}"
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "You may not write in $INSTDIR. Start again, and choose another folder." /SD IDOK
        Abort "Nothing has been changed."
    ${EndIf}
    Delete $0
    ReadRegStr $0 HKCU "${LISTING}" InstallLocation
    ${IfThen} $0 != "" ${|} Call RemoveOlderCopy ${|}
    StrCpy $0 $INSTDIR
    Call RemoveOlderCopy

    ; First, so that even half an install can be removed.
    SetOutPath "${APP}"
    WriteUninstaller "$INSTDIR\${UNINSTALLER}"
    WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${ICON}"
    WriteRegStr HKCU "${LISTING}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1

    File /r "${WORK}/app/*"
    DetailPrint "Getting ready for a quick start"
    nsExec::Exec '"${APP}\python.exe" -I -m compileall -q "${APP}\Lib\site-packages\battlematrix"'
    Pop $1

    SetOutPath $DOCUMENTS ; The shortcut starts there.
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${APP}\pythonw.exe" "${PLAY}" "${ICON}" 0 SW_SHOWNORMAL "" \
        "An umpire for miniatures battles"

    WriteRegStr HKCU "${CLASSES}\.battle" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "${NAME} game"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${ICON}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open" FriendlyAppName "${NAME}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${APP}\pythonw.exe" ${PLAY} "%1"'
    !insertmacro AnnounceFileTypes
SectionEnd

Section "The battlematrix command, for a terminal"
    !insertmacro ChangePath add
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed $INSTDIR
    !insertmacro ChangePath remove
    !include "${WORK}/removals.nsh"
    RMDir "${APP}"
    Delete "$INSTDIR\${UNINSTALLER}"
    RMDir $INSTDIR

    Delete "$SMPROGRAMS\${NAME}.lnk"
    ReadRegStr $0 HKCU "${CLASSES}\.battle" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\.battle" ""
        DeleteRegKey /ifempty HKCU "${CLASSES}\.battle"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro AnnounceFileTypes
SectionEnd
