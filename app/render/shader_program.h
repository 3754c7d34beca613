#pragma once

#include "app/render/gl_objects.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

namespace gantry {

/// Two files of resources/shaders, linked. The setters apply to the program in use.
class ShaderProgram {
public:
    /// Throws with the driver's own words if it refuses them.
    ShaderProgram(const char* vertexFile, const char* fragmentFile);
    ShaderProgram(const ShaderProgram&) = delete;
    ShaderProgram& operator=(const ShaderProgram&) = delete;
    ~ShaderProgram();

    void use() const;

    void set(const char* name, int value) const;
    void set(const char* name, double value) const;
    void set(const char* name, const glm::ivec2& value) const;
    void set(const char* name, const glm::dvec2& value) const;
    void set(const char* name, const glm::dvec3& value) const;
    void set(const char* name, const glm::dmat3& value) const;
    void set(const char* name, const glm::dmat4& value) const;
    void setTexture(const char* name, int unit, GLenum target, const GlTexture& texture) const;

private:
    GLint locationOf(const char* name) const;

    GLuint m_name;
};

} // namespace gantry
