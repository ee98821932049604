#pragma once

namespace dd {

enum class ScriptAction {
    Create, ///< Installs what is missing, broken or outdated.
    Drop,
    Reinstall, ///< Makes everything anew.
};

} // namespace dd
