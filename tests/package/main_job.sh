#!/usr/bin/env bash
# Does a planner's main job with the gantry on the PATH, in a new folder, and checks what comes of it.
# Between them, the steps use every program, plug-in, font and driver that Gantry loads at run time. Needs a display.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir "$work/厂房 1"
cd "$work/厂房 1"
export XDG_CONFIG_HOME=$work/settings XDG_DATA_HOME=$work/data XDG_CACHE_HOME=$work/cache

expect() {
    grep -aqE "$1" "$2" || { echo "$2 lacks '$1':" && head -c 2000 "$2" && exit 1; }
}

cat >slab.ifc <<'IFC'
ISO-10303-21;
HEADER;
FILE_DESCRIPTION((''),'2;1');
FILE_NAME('','',(''),(''),'','','');
FILE_SCHEMA(('IFC4'));
ENDSEC;
DATA;
#1=IFCSIUNIT(*,.LENGTHUNIT.,$,.METRE.);
#2=IFCUNITASSIGNMENT((#1));
#3=IFCCARTESIANPOINT((0.,0.,0.));
#4=IFCAXIS2PLACEMENT3D(#3,$,$);
#5=IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-05,#4,$);
#6=IFCPROJECT('0000000000000000000001',$,'Yard',$,$,$,$,(#5),#2);
#7=IFCRECTANGLEPROFILEDEF(.AREA.,$,$,4.,3.);
#8=IFCDIRECTION((0.,0.,1.));
#9=IFCEXTRUDEDAREASOLID(#7,#4,#8,0.3);
#10=IFCSHAPEREPRESENTATION(#5,'Body','SweptSolid',(#9));
#11=IFCPRODUCTDEFINITIONSHAPE($,$,(#10));
#12=IFCLOCALPLACEMENT($,#4);
#13=IFCSLAB('0000000000000000000002',$,'Yard slab',$,$,#12,#11,$,$);
ENDSEC;
END-ISO-10303-21;
IFC
gantry import yard.gantry slab.ifc
gantry objects yard.gantry --json >objects.json
expect 'Yard slab' objects.json

gantry demo demo.gantry --files files
gantry import plant.gantry files/*.3ds files/Schedule.csv
gantry clash plant.gantry --json >clashes.json
expect '"kind": ?"hard"' clashes.json
gantry rehearse demo.gantry --json >rehearsal.json
expect '"mover"' rehearsal.json

gantry picture plant.gantry --on 2029-08-01 --size 640x360 -o plant.png
expect PNG plant.png
# An empty view packs into a few kilobytes.
(($(stat -c %s plant.png) > 40000))
gantry video plant.gantry --seconds 1 --fps 4 --size 320x180 -o plant.mp4
expect avc1 plant.mp4
gantry report plant.gantry --kind lookahead --on 2029-08-01 -o next.pdf
expect '/FontFile' next.pdf
gantry verify plant.gantry

timeout 120 gantry-gui --first-frame plant.gantry
echo "The main job works with $(readlink -f "$(command -v gantry)")."
