#pragma once

#include "app/demo/kit.h"

// Each function adds one part of a unit, and has a file of its own. The schedule finds the objects by their names.

namespace gantry::demo {

void addSiteWorks(const Group& model);
void addSiteFacilities(const Group& model);
void addContainment(const Group& model);
void addInternalStructure(const Group& model);
void addPrimaryCircuit(const Group& model);
void addNuclearBuildings(const Group& model);
void addTurbineHall(const Group& model);
void addTurbinePlant(const Group& model);
void addCoolingTower(const Group& model);
void addYard(const Group& model);
void addScaffolds(const Group& model);
void addLiftingWorks(const Group& model);
void addEgressWorks(const Group& model);

/// Only the first unit has these.
void addPlantedClashes(const Group& model);

} // namespace gantry::demo
