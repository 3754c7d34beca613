#include "app/exchange/models/model_transfer.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace gantry {
namespace {

constexpr char modelMark = 'M';
constexpr char errorMark = 'E';

template <typename Value>
concept Plain = std::is_trivially_copyable_v<Value>;

using OptionalIndex = std::optional<std::size_t>;
constexpr std::size_t noIndex = ~std::size_t(0);

/// Gives `archive` each member, in one order for both directions.
template <typename Archive, typename Record>
void members(Archive& archive, Record& record)
{
    using Type = std::remove_const_t<Record>;
    const auto each = [&](auto&... values) { (archive(values), ...); };
    if constexpr (std::is_same_v<Type, SourceModel>) {
        each(record.meshes, record.textures, record.materials, record.objects, record.warnings);
    } else if constexpr (std::is_same_v<Type, SourceObject>) {
        each(record.name, record.guid, record.parent, record.mesh, record.materials, record.pose, record.properties);
    } else if constexpr (std::is_same_v<Type, Mesh>) {
        each(record.vertices, record.triangles, record.partEnds, record.texturePoints, record.smoothingGroups);
    } else if constexpr (std::is_same_v<Type, Material>) {
        each(record.name, record.colour, record.texture);
    } else if constexpr (std::is_same_v<Type, Texture>) {
        each(record.name, record.hash, record.picture);
    } else if constexpr (std::is_same_v<Type, Property>) {
        each(record.key, record.value);
    } else {
        each(record.place, record.cause);
    }
}

class Packer {
public:
    std::string bytes;

    template <typename Value>
    void operator()(const Value& value)
    {
        if constexpr (std::is_same_v<Value, SharedMesh>) {
            members(*this, *value);
        } else if constexpr (std::is_same_v<Value, SharedBytes>) {
            (*this)(*value);
        } else if constexpr (std::is_same_v<Value, OptionalIndex>) {
            (*this)(value.value_or(noIndex));
        } else if constexpr (std::is_same_v<Value, Properties>) {
            list(value.entries());
        } else if constexpr (Plain<Value>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::ranges::range<Value>) {
            list(std::span(value));
        } else {
            members(*this, value);
        }
    }

private:
    template <typename Item>
    void list(std::span<const Item> items)
    {
        (*this)(items.size());
        if constexpr (Plain<Item>) {
            bytes.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
        } else {
            for (const Item& item : items) {
                (*this)(item);
            }
        }
    }
};

class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : m_rest(bytes) {}

    bool readExactlyAll() const { return !m_overran && m_rest.empty(); }

    template <typename Value>
    void operator()(Value& value)
    {
        if constexpr (std::is_same_v<Value, SharedMesh>) {
            Mesh mesh;
            members(*this, mesh);
            value = std::make_shared<const Mesh>(std::move(mesh));
        } else if constexpr (std::is_same_v<Value, SharedBytes>) {
            std::string bytes;
            list(bytes);
            value = std::make_shared<const std::string>(std::move(bytes));
        } else if constexpr (std::is_same_v<Value, OptionalIndex>) {
            std::size_t index = 0;
            (*this)(index);
            value = index == noIndex ? std::nullopt : OptionalIndex(index);
        } else if constexpr (std::is_same_v<Value, Properties>) {
            std::vector<Property> entries;
            list(entries);
            value = Properties(std::move(entries));
        } else if constexpr (Plain<Value>) {
            take(&value, sizeof value);
        } else if constexpr (std::ranges::range<Value>) {
            list(value);
        } else {
            members(*this, value);
        }
    }

private:
    template <typename List>
    void list(List& items)
    {
        using Item = typename List::value_type;
        std::size_t count = 0;
        (*this)(count);
        if constexpr (Plain<Item>) {
            m_overran = m_overran || count > m_rest.size() / sizeof(Item);
            items.resize(m_overran ? 0 : count);
            take(items.data(), items.size() * sizeof(Item));
        } else {
            while (items.size() < count && !m_overran) {
                (*this)(items.emplace_back());
            }
        }
    }

    void take(void* into, std::size_t size)
    {
        m_overran = m_overran || size > m_rest.size();
        if (!m_overran && size > 0) {
            std::memcpy(into, m_rest.data(), size);
            m_rest.remove_prefix(size);
        }
    }

    std::string_view m_rest;
    bool m_overran = false;
};

bool isRigid(const Pose& pose)
{
    return isPlausible(pose.position) && std::abs(glm::length(pose.rotation) - 1) < 1e-5;
}

bool isConsistent(const SourceModel& model)
{
    const auto lacksItsTexture = [&](const Material& material) {
        return material.texture.value < 0 || material.texture.value > std::ssize(model.textures);
    };
    if (std::ranges::any_of(model.materials, lacksItsTexture) ||
        !std::ranges::all_of(model.meshes, [](const SharedMesh& mesh) { return isWellFormed(*mesh); })) {
        return false;
    }
    for (std::size_t index = 0; index < model.objects.size(); ++index) {
        const SourceObject& object = model.objects[index];
        if (!isRigid(object.pose) || (object.parent && *object.parent >= index) ||
            (object.mesh && *object.mesh >= model.meshes.size()) ||
            object.materials.size() != (object.mesh ? model.meshes[*object.mesh]->partEnds.size() : 0) ||
            std::ranges::any_of(object.materials, [&](std::size_t at) { return at >= model.materials.size(); })) {
            return false;
        }
    }
    return true;
}

} // namespace

std::string packModel(const SourceModel& model)
{
    Packer packer{.bytes = {modelMark}};
    packer(model);
    return std::move(packer.bytes);
}

std::string packError(const ErrorFacts& facts)
{
    Packer packer{.bytes = {errorMark}};
    packer(facts);
    return std::move(packer.bytes);
}

std::optional<SourceModel> unpackModel(std::string_view bytes)
{
    Unpacker unpacker(bytes);
    char mark = 0;
    unpacker(mark);
    if (mark == errorMark) {
        ErrorFacts facts;
        unpacker(facts);
        if (unpacker.readExactlyAll()) {
            throw Error(std::move(facts));
        }
    } else if (mark == modelMark) {
        SourceModel model;
        unpacker(model);
        if (unpacker.readExactlyAll() && isConsistent(model)) {
            return model;
        }
    }
    return std::nullopt;
}

} // namespace gantry
