#pragma once

#include "core/project/named_records.h"
