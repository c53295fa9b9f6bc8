#!/bin/sh
# The launcher that jpackage makes first asks dpkg which package it is in, and that takes longer than a whole solve.
exec /opt/starstep/lib/runtime/bin/java -XX:-UsePerfData -jar /opt/starstep/lib/app/starstep.jar "$@"
