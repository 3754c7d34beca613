#pragma once

#include "core/project/records.h"
#include "db/connection.h"
#include "db/json_columns.h"

#include <unordered_map>

namespace gantry {

// How each type of field lies in columns: writeValue appends its cells, and RowReader::read takes them back.

using Cells = std::vector<Cell>;

void writeValue(Cells& cells, bool value);
void writeValue(Cells& cells, std::int64_t value);
void writeValue(Cells& cells, double value);
void writeValue(Cells& cells, const std::string& value);
void writeValue(Cells& cells, SiteTime value);
void writeValue(Cells& cells, Colour value);
void writeValue(Cells& cells, const Vec3& value);
void writeValue(Cells& cells, const Pose& value);
void writeValue(Cells& cells, const SharedMesh& value);
void writeValue(Cells& cells, const Properties& value);
void writeValue(Cells& cells, const SharedBytes& value);
void writeValue(Cells& cells, const StoredPicture& value);

template <typename Item>
void writeValue(Cells& cells, const std::vector<Item>& value)
{
    cells.emplace_back(listAsJson(value));
}

template <typename Enum>
    requires std::is_enum_v<Enum>
void writeValue(Cells& cells, Enum value)
{
    cells.emplace_back(std::string(wordFor(value)));
}

template <typename Record>
void writeValue(Cells& cells, Id<Record> id)
{
    cells.push_back(id ? Cell(id.value) : Cell());
}

template <typename Value>
void writeValue(Cells& cells, const std::optional<Value>& value)
{
    if (value) {
        writeValue(cells, *value);
    } else {
        cells.emplace_back();
    }
}

template <typename Record>
void writeRecord(Cells& cells, const Record& record)
{
    forEachField<Record>([&](const auto& field) { writeValue(cells, record.*field.member); });
}

template <typename Record>
std::vector<std::string> columnsOf()
{
    std::vector<std::string> columns;
    forEachField<Record>([&]<typename Value>(const Field<Record, Value>& field) {
        if constexpr (std::is_same_v<Value, Vec3>) {
            const std::string prefix = field.column == "point" ? "" : std::string(field.column) + '_';
            columns.insert(columns.end(), {prefix + 'x', prefix + 'y', prefix + 'z'});
        } else if constexpr (std::is_same_v<Value, Pose>) {
            const std::string prefix = field.column == "pose" ? "" : std::string(field.column) + '_';
            for (const char* part : {"x", "y", "z", "qw", "qx", "qy", "qz"}) {
                columns.push_back(prefix + part);
            }
        } else if constexpr (std::is_same_v<Value, SharedMesh>) {
            columns.insert(columns.end(), {"vertices", "triangles", "part_ends", "texture_points", "smoothing_groups"});
        } else {
            columns.emplace_back(field.column);
        }
    });
    return columns;
}

/// Turns rows into records. A value that makes no sense throws an Error with a cause alone.
class RowReader {
public:
    template <typename Record>
    Record record(const Row& row)
    {
        m_row = &row;
        m_next = 0;
        Record result;
        forEachField<Record>([&](const auto& field) { read(result.*field.member); });
        return result;
    }

    /// The one that was read last, to name it in a message.
    std::size_t column() const { return static_cast<std::size_t>(m_next - 1); }

private:
    void read(bool& value) { value = m_row->boolean(m_next++); }
    void read(std::int64_t& value) { value = m_row->integer(m_next++); }
    void read(std::string& value) { value = m_row->text(m_next++); }
    void read(double& value);
    void read(SiteTime& value);
    void read(Colour& value);
    void read(Vec3& value);
    void read(Pose& value);
    void read(SharedMesh& value);
    void read(StoredPicture& value);
    void read(Properties& value);
    void read(std::vector<MaterialId>& value);
    void read(SharedBytes& value) { value = std::make_shared<const std::string>(m_row->bytes(m_next++)); }

    template <typename Item>
    void read(std::vector<Item>& value)
    {
        value = listFromJson<Item>(m_row->text(m_next++));
    }

    template <typename Enum>
        requires std::is_enum_v<Enum>
    void read(Enum& value)
    {
        const std::string word = m_row->text(m_next++);
        const std::optional<Enum> known = fromWord<Enum>(word);
        expect(known.has_value(), word, "a word that Gantry knows");
        value = *known;
    }

    template <typename Record>
    void read(Id<Record>& id)
    {
        id.value = skipNull() ? 0 : readId();
    }

    template <typename Value>
    void read(std::optional<Value>& value)
    {
        if (!skipNull()) {
            read(value.emplace());
        }
    }

    bool skipNull();
    std::int64_t readId();
    static void expect(bool holds, std::string_view text, std::string_view what);

    const Row* m_row = nullptr;
    int m_next = 0;

    // Thousands of objects have the same text in these columns: parse it once, and share the properties.
    std::unordered_map<std::string, Properties> m_properties;
    std::unordered_map<std::string, std::vector<MaterialId>> m_materials;
};

} // namespace gantry
