#pragma once

#include "db/differences.h"
#include "db/revision.h"

#include <variant>

namespace gantry {

class Connection;
class Store;

/// Oldest first.
std::vector<Revision> revisionsOf(Store& store);

/// The one with that number or name, in any letter case; "latest" is the last. Throws if there is none.
const Revision& revisionCalled(const std::vector<Revision>& revisions, std::string_view text);

struct HistoryEntry {
    Revision revision;
    std::vector<RecordDifference> differences;
};

/// The revisions that touched one object or task, or its links, with what each did to those. Oldest first.
std::vector<HistoryEntry> historyOf(Store& store, std::variant<ObjectId, TaskId> subject);

/// As that revision left it. 0 is the empty project. Throws if that part of the history has been removed.
Project projectAt(Store& store, std::int64_t revision);

std::vector<RecordDifference> compareRevisions(Store& store, std::int64_t from, std::int64_t to);

/// For Document::commit: restores that revision's state, as a new revision.
Edit revertTo(Store& store, std::int64_t revision);

/// With no revision, takes the name away. Either is a revision itself.
void nameRevision(Store& store, const std::string& name, std::optional<std::int64_t> revision);

// These are called within a transaction.

/// Those after `after`, with no names.
std::vector<Revision> readRevisions(Connection& connection, std::int64_t after);

/// The revisions after `after` that touched a record which the change alters or removes.
std::vector<std::int64_t> revisionsTouching(Connection& connection, std::int64_t after, const Change& change);

/// Takes the latest state back to that revision.
void rewind(Connection& connection, std::int64_t revision, Project& project);

/// The earliest revision whose state can still be had.
std::int64_t historyHorizon(Connection& connection);

} // namespace gantry
