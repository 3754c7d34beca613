#pragma once

#include "core/collision/pair/shells.h"

namespace gantry {

/// A quick proof that two meshes overlap by no more than the tolerance: the guest's wrappings, shrunk so that no point
/// moves farther than that, meet none of the host's triangles and lie outside it. False proves nothing.
bool keepsOut(const Shells& guest, const Shells& host, const FrameChange& guestToHost, double toleranceMetres);

} // namespace gantry
