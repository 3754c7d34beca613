#include "app/exchange/ifc/reader/ifc_model.h"

#include "app/exchange/ifc/reader/bodies.h"
#include "app/exchange/ifc/reader/entity_classes.h"
#include "app/exchange/ifc/reader/product_facts.h"
#include "app/exchange/models/unit_warning.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/object_role.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace gantry {
namespace {

constexpr std::size_t deepestTree = 64;

ProductSort sortOf(const StepEntity& entity)
{
    return entityClass(entity.type()).sort;
}

bool isElement(const StepEntity& entity)
{
    return sortOf(entity) == ProductSort::Element || sortOf(entity) == ProductSort::Door;
}

/// With those of classes that no schema has, if they have a shape: better shown than lost.
std::vector<StepEntity> productsOf(const StepFile& file)
{
    std::vector<StepEntity> products;
    const auto hasShape = [](const StepEntity& entity) {
        const std::vector<StepEntity> shapes = entity[6].knownEntities();
        return !shapes.empty() && shapes.front().type() == "IFCPRODUCTDEFINITIONSHAPE";
    };
    for (const std::string& type : file.types()) {
        if (const EntityClass& known = entityClass(type); known.sort != ProductSort::None) {
            std::ranges::move(file.allOf(type), std::back_inserter(products));
        } else if (known.name == type) {
            std::ranges::copy_if(file.allOf(type), std::back_inserter(products), hasShape);
        }
    }
    std::ranges::sort(products, {}, &StepEntity::index);
    return products;
}

/// How the file's coordinates become the world's.
struct Siting {
    IfcUnits units;
    Matrix toWorld{1};
    std::vector<std::string> warnings;
};

Siting sitingOf(const StepFile& file, const ReadOptions& options)
{
    constexpr std::array metresPerUnit{1.0, 0.01, 0.001, 0.3048, 0.0254};
    Siting siting{unitsOf(file)};
    const double stated = siting.units.metres;
    if (options.unit) {
        siting.units.metres = metresPerUnit[static_cast<std::size_t>(*options.unit)];
        if (siting.units.statesLength && std::abs(siting.units.metres / stated - 1) > 1e-4) {
            siting.warnings.push_back(fmt::format("it was read in {}, as asked, though the file says that its unit is "
                                                  "{} m",
                                                  wordFor(*options.unit), stated));
        }
    }
    if (options.up == UpAxis::Y) {
        siting.toWorld = Matrix(glm::dmat3(1, 0, 0, 0, 0, 1, 0, -1, 0));
    }
    if (options.mapConversion.value_or(false)) {
        if (const std::optional<MapConversion> conversion = mapConversionOf(file, stated)) {
            siting.units.metres *= conversion->scale;
            siting.toWorld = conversion->matrix * siting.toWorld;
        } else {
            siting.warnings.emplace_back("it has no map conversion to apply, so it keeps its own coordinates");
        }
    }
    return siting;
}

class ModelBuilder {
public:
    ModelBuilder(const StepFile& file, const ReadOptions& options)
        : m_siting(sitingOf(file, options)), m_facts(file, unitsOf(file)), m_styles(file, m_model.materials),
          m_bodies(m_siting.units, m_siting.toWorld, m_styles, m_model.meshes),
          m_wholes(file, "IFCRELAGGREGATES", 5, 4), m_containers(file, "IFCRELCONTAINEDINSPATIALSTRUCTURE", 4, 5),
          m_hosts(file, "IFCRELNESTS", 5, 4), m_openings(file, "IFCRELVOIDSELEMENT", 4, 5)
    {
        m_model.warnings = m_siting.warnings;
        const std::vector<StepEntity> products = productsOf(file);
        std::map<std::string, std::size_t> drawingAids;
        for (const StepEntity& product : products) {
            if (product[6] && sortOf(product) == ProductSort::DrawingAid) {
                ++drawingAids[entityClass(product.type()).name];
            } else if (product[6] && sortOf(product) != ProductSort::Opening) {
                readShaped(product);
            }
        }
        std::multimap<double, const StepEntity*> fromTheGroundUp;
        for (const StepEntity& product : products) {
            if (m_shaped.contains(product.index())) {
                fromTheGroundUp.emplace(storeyElevationOf(product), &product);
            }
        }
        for (const auto& [elevation, product] : fromTheGroundUp) {
            place(*product);
        }
        for (const auto& [name, count] : drawingAids) {
            m_model.warnings.push_back(
                fmt::format("left out, as they are not physical: {} of the class {}", counted(count, "object"), name));
        }
        warnOfBadBytes(options.encoding);

        // A file that states a smaller unit than the metre may well hold one small part.
        if (!m_model.objects.empty() && (options.unit || m_siting.units.metres == 1)) {
            if (auto warning = unitWarning(m_model, options.unit.value_or(LengthUnit::Metre))) {
                m_model.warnings.push_back(std::move(*warning));
            }
        }
    }

    SourceModel take() { return std::move(m_model); }

private:
    /// Nearest first.
    std::vector<StepEntity> ancestorsOf(const StepEntity& product) const
    {
        std::vector<StepEntity> chain{product};
        while (chain.size() <= deepestTree) {
            std::optional<StepEntity> parent;
            for (const Relation* relation : {&m_wholes, &m_containers, &m_hosts}) {
                parent = parent ? parent : relation->first(chain.back());
            }
            if (!parent || sortOf(*parent) == ProductSort::None ||
                std::ranges::find(chain, parent->index(), &StepEntity::index) != chain.end()) {
                break;
            }
            chain.push_back(std::move(*parent));
        }
        chain.erase(chain.begin());
        return chain;
    }

    double storeyElevationOf(const StepEntity& product) const
    {
        const std::vector<StepEntity> ancestors = ancestorsOf(product);
        const auto storey = std::ranges::find(ancestors, "IFCBUILDINGSTOREY", &StepEntity::type);
        return storey != ancestors.end() ? (*storey)[9].numberOr(0) : std::numeric_limits<double>::lowest();
    }

    SourceObject described(const StepEntity& product)
    {
        std::vector<Property> entries = m_facts.propertiesOf(product);
        const std::vector<StepEntity> ancestors = ancestorsOf(product);
        for (const StepEntity& above : std::views::reverse(ancestors)) {
            static const std::map<std::string_view, std::string> keys{
                {"IFCBUILDING", "building"}, {"IFCBUILDINGSTOREY", "storey"}, {"IFCSPACE", "space"}};
            if (const auto key = keys.find(above.type()); key != keys.end()) {
                entries.push_back({key->second, m_facts.nameOf(above)});
            } else if (isElement(above)) {
                entries.push_back({"assembly", m_facts.nameOf(above)});
                entries.push_back({"assembly_tag", above[7].text()});
            }
        }
        return {
            .name = m_facts.nameOf(product), .guid = product[0].text(), .properties = Properties(std::move(entries))};
    }

    /// Its own, and those of the wall or slab that it is a layer of.
    std::vector<StepEntity> openingsOf(const StepEntity& product) const
    {
        std::vector<StepEntity> openings = m_openings.all(product);
        if (const std::optional<StepEntity> whole = m_wholes.first(product); whole && isElement(*whole)) {
            std::ranges::move(m_openings.all(*whole), std::back_inserter(openings));
        }
        return openings;
    }

    void readShaped(const StepEntity& product)
    {
        SourceObject object = described(product);
        if (sortOf(product) == ProductSort::Place && object.properties.find(roleProperty) != "zone") {
            return;
        }
        const std::string& className = entityClass(product.type()).name;
        const std::string label = fmt::format("{} {} ({})", className, quotedValue(object.name), object.guid);
        try {
            if (sortOf(product) == ProductSort::Site && bodyRepresentationsOf(product).empty()) {
                return;
            }
            const std::size_t material = m_styles.ofProduct(m_facts.substancesOf(product), className);
            if (const std::string flaw = m_bodies.shape(object, product, openingsOf(product), material);
                !flaw.empty()) {
                m_model.warnings.push_back(fmt::format("{} is not as the file means it: {}", label, flaw));
            }
            m_shaped.emplace(product.index(), std::move(object));
        } catch (const Error& error) {
            m_model.warnings.push_back(fmt::format("{} is left out: {}", label, error.what()));
        }
    }

    /// Puts it in the model, after whatever holds it.
    void place(const StepEntity& product)
    {
        std::vector<StepEntity> chain = ancestorsOf(product);
        chain.insert(chain.begin(), product);
        std::optional<std::size_t> parent;
        for (const StepEntity& entity : std::views::reverse(chain)) {
            const auto [placed, isNew] = m_places.try_emplace(entity.index(), m_model.objects.size());
            if (isNew) {
                const auto shaped = m_shaped.find(entity.index());
                m_model.objects.push_back(shaped != m_shaped.end() ? std::move(shaped->second) : described(entity));
                m_model.objects.back().parent = parent;
            }
            parent = placed->second;
        }
    }

    void warnOfBadBytes(const std::string& encoding)
    {
        const auto isBad = [](const Property& entry) { return hasBadBytes(entry.key) || hasBadBytes(entry.value); };
        for (const SourceObject& object : m_model.objects) {
            if (hasBadBytes(object.name) || std::ranges::any_of(object.properties.entries(), isBad)) {
                m_model.warnings.push_back(
                    fmt::format("the name or a property of {} {}", quotedValue(object.name), badBytesAdvice(encoding)));
                return;
            }
        }
    }

    SourceModel m_model;
    Siting m_siting;
    ProductFacts m_facts;
    Styles m_styles;
    Bodies m_bodies;
    Relation m_wholes;
    Relation m_containers;
    Relation m_hosts;
    Relation m_openings;
    std::unordered_map<std::uint32_t, SourceObject> m_shaped;
    std::unordered_map<std::uint32_t, std::size_t> m_places;
};

} // namespace

SourceModel modelOf(const StepFile& file, const ReadOptions& options)
{
    return ModelBuilder(file, options).take();
}

} // namespace gantry
