#pragma once

#include "core/project/project.h"

namespace gantry {

/// 08:00 on that day of March 2027, counting on past its end.
SiteTime day(int number);

/// From 08:00 on one day of March 2027 to 17:00 on another. Day 1 is a Monday.
Period during(int first, int last);

inline const Box unitCube{{0, 0, 0}, {1, 1, 1}};

/// Makes small projects for tests.
class SiteBuilder {
public:
    class Added {
    public:
        Added(Project& project, ObjectId id) : m_project(project), m_id(id) {}

        ObjectId id() const { return m_id; }

        /// Each of these adds a task, with the ids T1, T2 and so on, and links the object to it.
        Added& builtDuring(SiteTime start, SiteTime finish) { return link(LinkKind::Build, {start, finish}); }
        Added& demolishedDuring(SiteTime start, SiteTime finish) { return link(LinkKind::Demolish, {start, finish}); }
        Added& presentDuring(SiteTime start, SiteTime finish) { return link(LinkKind::Temporary, {start, finish}); }
        Added& presentFrom(SiteTime start) { return builtDuring(start, start + std::chrono::days(1)); }

        Added& with(const std::string& key, const std::string& value);
        Added& under(ObjectId parent);
        Added& coloured(Colour colour);

    private:
        Added& link(LinkKind kind, Period period);

        Project& m_project;
        ObjectId m_id;
    };

    /// Objects go into a model named "site" until startModel names another.
    SiteBuilder();
    void startModel(const std::string& name);

    Added addBox(const std::string& name, const Box& box);
    Added addMesh(const std::string& name, Mesh mesh, const Pose& pose = {});
    Added addGroup(const std::string& name);
    TaskId addTask(const std::string& code, const std::string& name, SiteTime start, SiteTime finish);

    Project& project() { return m_project; }

private:
    Project m_project;
    ModelId m_model;
    MaterialId m_material;
};

} // namespace gantry
