#include "core/analysis/clash_finder.h"
