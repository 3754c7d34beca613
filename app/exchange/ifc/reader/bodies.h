#pragma once

#include "app/exchange/ifc/reader/shells.h"
#include "app/exchange/ifc/reader/styles.h"
#include "app/exchange/ifc/reader/units.h"
#include "core/project/source_model.h"

namespace gantry {

/// The representations of a product that show its matter, as against its axis, its footprint or its box.
std::vector<StepEntity> bodyRepresentationsOf(const StepEntity& product);

/// Gives products their meshes, which it adds to the list that it is given. Equal bodies share one.
class Bodies {
public:
    /// `toWorld` is rigid, and is applied last.
    Bodies(const IfcUnits& units, const Matrix& toWorld, Styles& styles, std::vector<SharedMesh>& meshes);

    /// Sets the object's mesh, materials and pose. Returns how it differs from what the file means, if it does. Throws,
    /// with the object unchanged, if there is nothing to show.
    std::string shape(SourceObject& object, const StepEntity& product, const std::vector<StepEntity>& openings,
                      std::size_t ownMaterial);

private:
    /// One item, where a product's representation puts it.
    struct Piece {
        const FaceShells* shape = nullptr;
        Matrix place{1};
        std::optional<std::size_t> material;
    };

    struct Built {
        std::size_t mesh = 0;
        Vec3 centre{0};
        std::string flaw;
    };

    struct Gathering {
        std::vector<Piece> pieces;
        std::string flaw;
        std::size_t items = 0;
    };

    Gathering piecesOf(const StepEntity& product);
    void gather(Gathering& body, const StepEntity& representation, const Piece& outer, int depth);
    FaceShells cuttersOf(const std::vector<StepEntity>& openings, const Matrix& fromModel);
    Built build(const std::vector<Piece>& pieces, const FaceShells& cutters);

    const IfcUnits& m_units;
    Matrix m_toWorld;
    Styles& m_styles;
    std::vector<SharedMesh>& m_meshes;
    std::unordered_map<std::uint32_t, FaceShells> m_items;
    std::unordered_map<std::string, Built> m_built;
};

} // namespace gantry
