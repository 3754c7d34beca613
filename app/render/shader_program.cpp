#include "app/render/shader_program.h"

#include "core/base/error.h"

#include <QResource>

#include <array>

namespace gantry {
namespace {

QByteArray sourceOf(const char* file)
{
    return QResource(QStringLiteral(":/shaders/") + file).uncompressedData();
}

/// Returns the compiler's messages.
std::string attachShader(GLuint program, GLenum stage, const char* file, const std::string& defines)
{
    const QByteArray source = QByteArray("#version 330 core\n") +
                              (stage == GL_FRAGMENT_SHADER ? "#define FRAGMENT\n" : "") + defines.c_str() +
                              sourceOf("common.glsl") + sourceOf(file);
    const char* text = source.constData();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return log.data();
}

} // namespace

ShaderProgram::ShaderProgram(const char* vertexFile, const char* fragmentFile, const std::string& defines)
    : m_name(glCreateProgram())
{
    std::string messages = attachShader(m_name, GL_VERTEX_SHADER, vertexFile, defines);
    messages += attachShader(m_name, GL_FRAGMENT_SHADER, fragmentFile, defines);
    glLinkProgram(m_name);
    GLint linked = GL_FALSE;
    glGetProgramiv(m_name, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(m_name, log.size(), nullptr, log.data());
        glDeleteProgram(m_name);
        throw Error({.file = fragmentFile, .cause = "the graphics driver refused a shader: " + messages + log.data()});
    }
}

ShaderProgram::~ShaderProgram()
{
    glDeleteProgram(m_name);
}

void ShaderProgram::use() const
{
    glUseProgram(m_name);
}

GLint ShaderProgram::locationOf(const char* name) const
{
    return glGetUniformLocation(m_name, name);
}

void ShaderProgram::set(const char* name, int value) const
{
    glUniform1i(locationOf(name), value);
}

void ShaderProgram::set(const char* name, double value) const
{
    glUniform1f(locationOf(name), static_cast<float>(value));
}

void ShaderProgram::set(const char* name, const glm::ivec2& value) const
{
    glUniform2i(locationOf(name), value.x, value.y);
}

void ShaderProgram::set(const char* name, const glm::dvec2& value) const
{
    const glm::vec2 narrow(value);
    glUniform2f(locationOf(name), narrow.x, narrow.y);
}

void ShaderProgram::set(const char* name, const glm::dvec3& value) const
{
    const glm::vec3 narrow(value);
    glUniform3f(locationOf(name), narrow.x, narrow.y, narrow.z);
}

void ShaderProgram::set(const char* name, const glm::dvec4& value) const
{
    const glm::vec4 narrow(value);
    glUniform4fv(locationOf(name), 1, &narrow.x);
}

void ShaderProgram::set(const char* name, const glm::dmat3& value) const
{
    const glm::mat3 narrow(value);
    glUniformMatrix3fv(locationOf(name), 1, GL_FALSE, &narrow[0].x);
}

void ShaderProgram::set(const char* name, const glm::dmat4& value) const
{
    const glm::mat4 narrow(value);
    glUniformMatrix4fv(locationOf(name), 1, GL_FALSE, &narrow[0].x);
}

void ShaderProgram::setTexture(const char* name, int unit, GLenum target, const GlTexture& texture) const
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture.name());
    set(name, unit);
}

} // namespace gantry
