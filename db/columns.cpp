#include "db/columns.h"

#include "core/base/error.h"
#include "db/stored_time.h"

#include <QByteArray>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <bit>
#include <cstring>

namespace gantry {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(Vec3f) == 12, "meshes are stored as they lie");

template <typename Item>
std::vector<Item> itemsIn(const std::string& bytes)
{
    std::vector<Item> items(bytes.size() / sizeof(Item));
    if (!items.empty()) {
        std::memcpy(items.data(), bytes.data(), items.size() * sizeof(Item));
    }
    return items;
}

} // namespace

void writeValue(Cells& cells, bool value)
{
    cells.emplace_back(value);
}

void writeValue(Cells& cells, std::int64_t value)
{
    cells.emplace_back(value);
}

void writeValue(Cells& cells, double value)
{
    cells.emplace_back(value);
}

void writeValue(Cells& cells, const std::string& value)
{
    // PostgreSQL would cut the text there. Refusing it in files too keeps the two alike.
    if (const std::size_t nul = value.find('\0'); nul != std::string::npos) {
        throw Error({.cause = fmt::format("the text '{}' is followed by a NUL character, which cannot be stored",
                                          value.substr(0, nul))});
    }
    cells.emplace_back(value);
}

void writeValue(Cells& cells, SiteTime value)
{
    std::string text = formatTime(value);
    std::ranges::replace(text, 'T', ' ');
    cells.emplace_back(std::move(text));
}

void writeValue(Cells& cells, Colour value)
{
    cells.emplace_back(fmt::format("#{:02x}{:02x}{:02x}{:02x}", value.red, value.green, value.blue, value.opacity));
}

void writeValue(Cells& cells, const Vec3& value)
{
    cells.insert(cells.end(), {value.x, value.y, value.z});
}

void writeValue(Cells& cells, const Pose& value)
{
    writeValue(cells, value.position);
    cells.insert(cells.end(), {value.rotation.w, value.rotation.x, value.rotation.y, value.rotation.z});
}

void writeValue(Cells& cells, const SharedMesh& value)
{
    cells.emplace_back(std::as_bytes(std::span(value->vertices)));
    cells.emplace_back(std::as_bytes(std::span(value->triangles)));
    cells.emplace_back(std::as_bytes(std::span(value->partEnds)));
    cells.emplace_back(std::as_bytes(std::span(value->texturePoints)));
    cells.emplace_back(std::as_bytes(std::span(value->smoothingGroups)));
}

void writeValue(Cells& cells, const Properties& value)
{
    nlohmann::json object = nlohmann::json::object();
    for (const Property& property : value.entries()) {
        object[property.key] = property.value;
    }
    cells.emplace_back(object.dump());
}

void writeValue(Cells& cells, const StoredPicture& value)
{
    writeValue(cells, value.bytes ? std::optional(value.bytes) : std::nullopt);
}

void writeValue(Cells& cells, const SharedBytes& value)
{
    cells.emplace_back(std::as_bytes(std::span(*value)));
}

void RowReader::read(double& value)
{
    value = m_row->real(m_next++);
    expect(std::isfinite(value), "infinity or NaN", "a usable number");
}

void RowReader::read(SiteTime& value)
{
    value = storedTime(m_row->text(m_next++));
}

void RowReader::read(Colour& value)
{
    const std::string text = m_row->text(m_next++);
    const QByteArray bytes = QByteArray::fromHex(QByteArray::fromStdString(text));
    expect(text.size() == 9 && bytes.size() == sizeof(Colour), text, "a colour such as #c8c8c8ff");
    const auto channel = [&](int index) { return static_cast<std::uint8_t>(bytes[index]); };
    value = {channel(0), channel(1), channel(2), channel(3)};
}

void RowReader::read(StoredPicture& value)
{
    if (!skipNull()) {
        read(value.bytes);
    }
}

void RowReader::read(Vec3& value)
{
    for (double* number : {&value.x, &value.y, &value.z}) {
        read(*number);
    }
    expect(isPlausible(value), "x to z", "a place within 100,000 km of the origin");
}

void RowReader::read(Pose& value)
{
    read(value.position);
    for (double* number : {&value.rotation.w, &value.rotation.x, &value.rotation.y, &value.rotation.z}) {
        read(*number);
    }
    expect(std::abs(glm::length(value.rotation) - 1) < 1e-5, "qw to qz", "a unit quaternion");
}

void RowReader::read(SharedMesh& value)
{
    Mesh mesh;
    mesh.vertices = itemsIn<Vec3f>(m_row->bytes(m_next++));
    mesh.triangles = itemsIn<Triangle>(m_row->bytes(m_next++));
    mesh.partEnds = itemsIn<std::uint32_t>(m_row->bytes(m_next++));
    mesh.texturePoints = itemsIn<Vec2f>(m_row->bytes(m_next++));
    mesh.smoothingGroups = itemsIn<std::uint32_t>(m_row->bytes(m_next++));
    expect(isWellFormed(mesh), "vertices to smoothing_groups", "a whole mesh");
    value = std::make_shared<const Mesh>(std::move(mesh));
}

void RowReader::read(Properties& value)
{
    const auto [known, isNew] = m_properties.try_emplace(m_row->text(m_next++));
    if (isNew) {
        const auto object = nlohmann::json::parse(known->first, nullptr, false);
        expect(object.is_object(), known->first, "a JSON object");
        std::vector<Property> entries;
        for (const auto& [key, entry] : object.items()) {
            entries.push_back({key, entry.is_string() ? entry.get<std::string>() : entry.dump()});
        }
        known->second = Properties(std::move(entries));
    }
    value = known->second;
}

void RowReader::read(std::vector<MaterialId>& value)
{
    const auto [known, isNew] = m_materials.try_emplace(m_row->text(m_next++));
    if (isNew) {
        known->second = listFromJson<MaterialId>(known->first);
    }
    value = known->second;
}

bool RowReader::skipNull()
{
    const bool null = m_row->isNull(m_next);
    m_next += null ? 1 : 0;
    return null;
}

std::int64_t RowReader::readId()
{
    const std::int64_t id = m_row->integer(m_next++);
    if (id < 1 || id > std::numeric_limits<std::int32_t>::max()) {
        expect(false, std::to_string(id), "an id from 1 to 2,147,483,647");
    }
    return id;
}

void RowReader::expect(bool holds, std::string_view text, std::string_view what)
{
    if (!holds) {
        throw Error({.cause = fmt::format("'{}' is not {}", text, what)});
    }
}

} // namespace gantry
