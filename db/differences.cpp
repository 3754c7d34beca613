#include "db/differences.h"

#include "core/base/number_text.h"
#include "db/json_columns.h"

#include <fmt/ranges.h>

#include <map>

namespace gantry {
namespace {

constexpr std::array verbs{"Added", "Changed", "Removed"};

/// A longer list is given as its length.
constexpr std::size_t longestListText = 60;

/// Names records as the later of two states has them, or else the earlier.
class Namer {
public:
    Namer(const Project& before, const Project& after) : m_before(before), m_after(after) {}

    template <typename Record>
    std::string nameOf(const Record& record) const
    {
        if constexpr (std::is_same_v<Record, Task>) {
            return record.code + ' ' + record.name;
        } else if constexpr (std::is_same_v<Record, Link> || std::is_same_v<Record, LinkExclusion>) {
            return text(record.object) + " in " + text(record.task);
        } else if constexpr (std::is_same_v<Record, Dependency>) {
            return text(record.successor) + " after " + text(record.predecessor);
        } else if constexpr (std::is_same_v<Record, Route>) {
            return (record.objects.empty() ? "" : text(record.objects.front()) + " in ") + text(record.task);
        } else if constexpr (std::is_same_v<Record, Comment>) {
            return "on " + text(record.finding);
        } else if constexpr (std::is_same_v<Record, Note>) {
            return "at " + text(record.point);
        } else if constexpr (requires { record.code; }) {
            return record.code;
        } else if constexpr (requires { record.name; }) {
            return record.name;
        } else if constexpr (requires { record.sourceName; }) {
            return record.sourceName;
        } else {
            return std::to_string(record.id.value);
        }
    }

    template <typename Record>
    std::string text(Id<Record> id) const
    {
        const Record* record = m_after.find(id) != nullptr ? m_after.find(id) : m_before.find(id);
        return record != nullptr ? nameOf(*record) : (id ? std::to_string(id.value) : "");
    }

    template <typename Value>
    std::string text(const std::optional<Value>& value) const
    {
        return value ? text(*value) : "";
    }

    template <typename Item>
    std::string text(const std::vector<Item>& list) const
    {
        const std::string json = listAsJson(list);
        return json.size() <= longestListText ? json : fmt::format("a list of {}", list.size());
    }

    template <typename Value>
    std::string text(const Value& value) const
    {
        if constexpr (std::is_enum_v<Value>) {
            return std::string(wordFor(value));
        } else if constexpr (std::is_same_v<Value, SiteTime>) {
            return formatDateAndClock(value);
        } else if constexpr (std::is_same_v<Value, Vec3>) {
            return fmt::format("{:.3f},{:.3f},{:.3f}", value.x, value.y, value.z);
        } else if constexpr (std::is_same_v<Value, Pose>) {
            const double degrees = glm::degrees(glm::angle(value.rotation));
            return text(value.position) + (degrees > 0 ? fmt::format(" turned {:.1f}°", degrees) : "");
        } else if constexpr (std::is_same_v<Value, StoredPicture>) {
            return value.bytes ? fmt::format("a picture of {} bytes", value.bytes->size()) : "";
        } else if constexpr (std::is_same_v<Value, Colour>) {
            return fmt::format("#{:02x}{:02x}{:02x}", value.red, value.green, value.blue);
        } else {
            return fmt::to_string(value);
        }
    }

private:
    const Project& m_before;
    const Project& m_after;
};

void addProperties(const Properties& before, const Properties& after, std::vector<FieldDifference>& fields)
{
    std::map<std::string, FieldDifference> byKey;
    for (const Property& property : before.entries()) {
        byKey[property.key].before = property.value;
    }
    for (const Property& property : after.entries()) {
        byKey[property.key].after = property.value;
    }
    for (const auto& [key, one] : byKey) {
        if (one.before != one.after) {
            fields.push_back({key, one.before, one.after});
        }
    }
}

template <typename Record>
std::vector<FieldDifference> fieldsThatDiffer(const Record& before, const Record& after, const Namer& namer)
{
    std::vector<FieldDifference> fields;
    forEachField<Record>([&]<typename Value>(const Field<Record, Value>& field) {
        if constexpr (std::is_same_v<Value, Properties>) {
            addProperties(before.*field.member, after.*field.member, fields);
        } else if constexpr (!std::is_same_v<Value, SharedMesh> && !std::is_same_v<Value, SharedBytes>) {
            if (before.*field.member != after.*field.member) {
                fields.push_back(
                    {std::string(field.column), namer.text(before.*field.member), namer.text(after.*field.member)});
            }
        }
    });
    return fields;
}

std::string nounFor(std::string_view table)
{
    const std::map<std::string_view, std::string_view> irregular{
        {MeshRecord::table, "mesh"}, {Dependency::table, "dependency"}, {ProjectInfo::table, "project"},
        {ClashTest::table, "test"},  {ObjectSet::table, "set"},         {SavedView::table, "view"}};
    std::string noun(irregular.contains(table) ? irregular.at(table) : table.substr(0, table.size() - 1));
    std::ranges::replace(noun, '_', ' ');
    return noun;
}

std::string describe(const RecordDifference& difference)
{
    const auto shown = [](const std::string& value) { return value.empty() ? "nothing" : value; };
    std::vector<std::string> fields;
    fields.reserve(difference.fields.size());
    for (const FieldDifference& one : difference.fields) {
        fields.push_back(one.before == one.after
                             ? one.field
                             : fmt::format("{} from {} to {}", one.field, shown(one.before), shown(one.after)));
    }
    return fmt::format("{} {} {}{}{}", verbs.at(static_cast<std::size_t>(difference.action)), nounFor(difference.table),
                       difference.name, fields.empty() ? "" : ": ", fmt::join(fields, "; "));
}

} // namespace

std::vector<RecordDifference> differencesIn(const Change& change, const Project& before, const Project& after)
{
    const Namer namer(before, after);
    std::vector<RecordDifference> differences;
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        for (const RecordChange<Record>& one : change.of<Record>()) {
            RecordDifference& difference = differences.emplace_back(RecordDifference{
                std::string(Record::table), one.id().value, namer.nameOf(one.after ? *one.after : *one.before)});
            if (one.before && one.after) {
                difference.action = RecordDifference::Action::Changed;
                difference.fields = fieldsThatDiffer(*one.before, *one.after, namer);
            } else if (one.before) {
                difference.action = RecordDifference::Action::Removed;
            }
        }
    });
    return differences;
}

std::vector<std::string> describeBriefly(std::span<const RecordDifference> differences, std::size_t mostOfAKind)
{
    std::vector<std::string> lines;
    while (!differences.empty()) {
        const std::string& table = differences.front().table;
        std::array<std::size_t, verbs.size()> counts{};
        for (; !differences.empty() && differences.front().table == table; differences = differences.subspan(1)) {
            if (++counts.at(static_cast<std::size_t>(differences.front().action)) <= mostOfAKind) {
                lines.push_back(describe(differences.front()));
            }
        }
        for (std::size_t action = 0; action < counts.size(); ++action) {
            if (counts.at(action) > mostOfAKind) {
                lines.push_back(fmt::format("{} {} more in {}", verbs.at(action),
                                            formatCount(counts.at(action) - mostOfAKind), table));
            }
        }
    }
    return lines;
}

} // namespace gantry
