#include "core/project/change.h"

namespace gantry {

Change::Change() = default;
Change::Change(const Change&) = default;
Change::Change(Change&&) noexcept = default;
Change& Change::operator=(const Change&) = default;
Change& Change::operator=(Change&&) noexcept = default;
Change::~Change() = default;

Change::Change(std::string summary, const Project& before, const Project& after) : m_summary(std::move(summary))
{
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        before.table<Record>().forEachDifference(after.table<Record>(), [&](const auto& was, const auto& is) {
            std::get<RecordChanges<Record>>(m_records).push_back({was, is});
        });
    });
}

bool Change::empty() const
{
    return std::apply([](const auto&... changes) { return (changes.empty() && ...); }, m_records);
}

Change Change::reversed(std::string summary) const
{
    Change result = *this;
    result.m_summary = std::move(summary);
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        for (RecordChange<Record>& change : std::get<RecordChanges<Record>>(result.m_records)) {
            change.before.swap(change.after);
        }
    });
    return result;
}

bool Change::appliesTo(const Project& project) const
{
    bool applies = true;
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        applies = applies && std::ranges::all_of(of<Record>(), [&](const RecordChange<Record>& change) {
                      const Record* current = project.find(change.id());
                      return current == change.before.get() || (current && change.before && *current == *change.before);
                  });
    });
    return applies;
}

void Change::applyTo(Project& project) const
{
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        for (const RecordChange<Record>& change : of<Record>()) {
            project.table<Record>().set(change.id(), change.after);
        }
    });
}

} // namespace gantry
