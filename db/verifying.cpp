#include "core/base/number_text.h"
#include "core/project/integrity.h"
#include "core/project/mesh_hash.h"
#include "db/history.h"
#include "db/maintenance.h"
#include "db/store.h"

#include <fmt/format.h>

namespace gantry {
namespace {

using Problems = std::vector<std::string>;

std::size_t countOf(Connection& connection, const std::string& sql)
{
    return static_cast<std::size_t>(connection.queryInteger(sql));
}

void checkFile(Connection& connection, Problems& problems)
{
    connection.query("PRAGMA integrity_check(10)", [&](const Row& row) {
        if (row.text(0) != "ok") {
            problems.push_back("the file is damaged: " + row.text(0));
        }
    });
}

void checkGuards(Connection& connection, Problems& problems)
{
    // Two on each table of records, two on changes and one on revisions.
    constexpr std::size_t wanted = 2 * std::tuple_size_v<PerRecordKind<std::type_identity>> + 3;
    if (countOf(connection, "SELECT count(*) FROM pg_trigger t JOIN pg_proc p ON p.oid = t.tgfoid WHERE "
                            "p.proname LIKE 'gantry%' AND t.tgenabled IN ('O', 'A')") < wanted) {
        problems.emplace_back(
            "a trigger that enforces the roles is missing or switched off; copy the project to a new database");
    }
    if (countOf(connection, "SELECT count(*) FROM pg_class c CROSS JOIN aclexplode(c.relacl) a WHERE c.relnamespace = "
                            "'public'::regnamespace AND a.grantee <> c.relowner AND a.privilege_type <> 'SELECT' AND "
                            "(a.privilege_type NOT IN ('INSERT', 'DELETE') OR c.relname NOT IN (SELECT "
                            "gantry_record_tables()) AND (a.privilege_type <> 'INSERT' OR c.relname NOT IN "
                            "('revisions', 'changes')))") > 0) {
        problems.emplace_back("a login has been granted a right that no role has, and can write outside a revision; "
                              "give it its role again with 'gantry user'");
    }
}

void checkContents(const Project& project, Problems& problems)
{
    if (const std::optional<std::string> problem = firstInconsistency(project)) {
        problems.push_back(*problem);
    }
    for (const MeshRecord& record : project.table<MeshRecord>()) {
        if (contentHash(*record.mesh) != record.hash) {
            problems.push_back(fmt::format("mesh {} is not as it was stored", record.id.value));
        }
    }
    for (const Texture& texture : project.table<Texture>()) {
        if (contentHash(*texture.picture) != texture.hash) {
            problems.push_back(fmt::format("the texture '{}' is not as it was stored", texture.name));
        }
    }
}

void checkHistory(Connection& connection, const Project& project, Problems& problems)
{
    if (const std::size_t missing =
            countOf(connection, "SELECT coalesce(max(revision), 0) - count(*) FROM revisions")) {
        problems.push_back("the history lacks " + counted(missing, "revision"));
    }
    const std::int64_t horizon = historyHorizon(connection);
    Project earliest = project;
    rewind(connection, horizon, earliest);
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        const std::size_t replaced = countOf(
            connection, fmt::format("SELECT coalesce(sum(last_id - first_id + 1), 0) FROM changes WHERE table_name = "
                                    "'{}' AND action <> 'add'",
                                    Record::table));
        if (const std::size_t kept = countOf(connection, fmt::format("SELECT count(*) FROM {}_history", Record::table));
            kept != replaced) {
            problems.push_back(fmt::format("the history of {} should hold {}, and holds {}", Record::table,
                                           counted(replaced, "row"), formatCount(kept)));
        }
        if (const std::size_t stray = earliest.table<Record>().size(); horizon == 0 && stray > 0) {
            problems.push_back(fmt::format("{} holds {} that no revision added", Record::table, counted(stray, "row")));
        }
    });
}

} // namespace

std::vector<std::string> verifyProject(Store& store, const Progress& progress)
{
    Problems problems;
    try {
        store.forget();
        store.read([&](Connection& connection) {
            progress.report("Checking", 0.3);
            connection.isServer() ? checkGuards(connection, problems) : checkFile(connection, problems);
            checkContents(store.project(), problems);
            progress.report("Checking", 0.6);
            checkHistory(connection, store.project(), problems);
        });
    } catch (const Damaged& damage) {
        const ErrorFacts& facts = damage.facts();
        problems.push_back(facts.place.empty() ? facts.cause : facts.place + ": " + facts.cause);
    }
    return problems;
}

std::vector<std::string> verifyProject(const std::string& location, const Progress& progress)
{
    try {
        Store store = Store::connect(location);
        return verifyProject(store, progress);
    } catch (const Damaged& damage) {
        return {damage.facts().cause};
    }
}

} // namespace gantry
