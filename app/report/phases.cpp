#include "app/report/phases.h"
