#pragma once

#include "core/project/source_model.h"
#include "core/scene/shapes/shape.h"

namespace gantry::shapes {

class ModelBuilder;

/// A place in the model's tree, to which objects are added.
class Group {
public:
    Group(ModelBuilder& builder, std::optional<std::size_t> index);

    Group group(const std::string& name) const;
    void add(const std::string& name, const Shape& shape, const Pose& pose = {}) const;

    /// Names the object "`stem` 01", the next one "`stem` 02", and so on.
    void addNext(const std::string& stem, const Shape& shape, const Pose& pose = {}) const;

private:
    ModelBuilder* m_builder;
    std::optional<std::size_t> m_index;
};

/// Collects shapes into a model, in which those that differ only in where they stand share a mesh.
class ModelBuilder {
public:
    Group root() { return {*this, std::nullopt}; }
    const SourceModel& model() const { return m_model; }

private:
    friend class Group;

    SourceObject objectFrom(const Shape& shape, const Pose& pose);

    SourceModel m_model;
    std::map<Finish, std::size_t> m_materials;
    std::multimap<std::size_t, std::size_t> m_meshesByTriangleCount;
    std::map<std::string, int> m_numbers;
};

} // namespace gantry::shapes
