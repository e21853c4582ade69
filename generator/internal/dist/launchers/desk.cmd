@echo off
rem Opens the fightsheet desk in your browser.
title fightsheet
if not exist "%~dp0fightsheet.exe" goto packed
"%~dp0fightsheet.exe" --double-clicked
if %errorlevel% equ 0 exit /b 0
goto wait

:packed
echo fightsheet.exe is not beside this file. Right-click the zip, choose Extract All,
echo and open the desk from the folder that it makes.

:wait
pause
exit /b 1
