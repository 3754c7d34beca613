#pragma once

#include "app/render/drawn_shape.h"
#include "app/render/frustum.h"
#include "app/render/shader_program.h"
#include "app/render/styling.h"

namespace gantry {

/// One part of one item.
struct Piece {
    const DrawnShape* shape = nullptr;
    const Pose* pose = nullptr;
    std::uint32_t part = 0;
    float depthScale = 1; ///< Settles which of two faces in one plane is seen, and changes nothing else.
    Paint paint;
    bool solid = false;   ///< Closed, opaque all over and seen from outside, so that no back face shows.
    bool clipped = false; ///< The driver may take some of it away.
};

/// What pieces that are not opaque need of the drawing.
enum class Blending {
    InOrder,
    AnyOrder,
    WhereHidden, ///< In any order. They show only behind opaque things.
};

/// Gets one view's pieces to the driver: first the opaque ones, and then any number of loads of others.
class PieceDrawer {
public:
    PieceDrawer() = default;
    PieceDrawer(const PieceDrawer&) = delete;
    PieceDrawer& operator=(const PieceDrawer&) = delete;
    virtual ~PieceDrawer() = default;

    /// For the framebuffer that is bound. The frustum must outlast the drawing.
    virtual void begin(const Frustum& frustum) = 0;

    /// True only if the opaque pieces so far leave nothing in the box to be seen.
    virtual bool hides(const SeenBox& box) const = 0;

    /// Nearest first is fastest.
    virtual void addOpaque(const Piece& piece) = 0;
    virtual void drawOpaque(SurfacePrograms& programs) = 0;

    /// The pieces must outlast the calls to drawLoaded.
    virtual void load(std::span<const Piece> pieces, Blending blending) = 0;
    virtual void drawLoaded(SurfacePrograms& programs) = 0;

    /// How many have gone to the driver since begin.
    virtual std::size_t triangles() const = 0;
};

} // namespace gantry
