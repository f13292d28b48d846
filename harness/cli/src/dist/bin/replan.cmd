@echo off
rem Starts Replan from the jars in ..\lib. REPLAN_JAVA_OPTS adds options for Java, such as -Xmx4g.
setlocal
for %%i in ("%~dp0..") do set "root=%%~fi"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

"%java%" -version >nul 2>&1
if errorlevel 1 (
  echo replan: Java was not found. Install version 17 or later, and put it on PATH or set JAVA_HOME. 1>&2
  exit /b 1
)

rem SQLite is a native library, which Java from version 24 warns of unless it is allowed.
set "options=--enable-native-access=ALL-UNNAMED"
set "collector=-XX:+UseParallelGC"
rem Solving one task takes one thread, and no database.
if "%~1"=="solve" set options="@%root%\bin\solve.options"
if "%~1"=="solve" set "collector=-XX:+UseSerialGC"

rem Java refuses to start with two collectors.
setlocal EnableDelayedExpansion
set "chosen=x !REPLAN_JAVA_OPTS! !JAVA_TOOL_OPTIONS! !JDK_JAVA_OPTIONS! !_JAVA_OPTIONS!"
for %%c in (Serial Parallel G1 Z Shenandoah Epsilon) do (
  if not "!chosen:+Use%%cGC=!"=="!chosen!" set "collector="
)
endlocal & set "collector=%collector%"

"%java%" %options% %collector% %REPLAN_JAVA_OPTS% "-Dreplan.home=%root%" "-Dreplan.solveOptions=%root%\bin\solve.options" -cp "%root%\lib\*" dev.replan.cli.Main %*
exit /b %errorlevel%
