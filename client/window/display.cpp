#include "client/window/display.h"

#include <GL/glx.h>
#include <langinfo.h>

#include <array>
#include <clocale>
#include <stdexcept>
#include <string_view>

namespace othismos {
namespace {

Display* as_display(void* display) { return static_cast<Display*>(display); }

void close_display(void* display) { XCloseDisplay(as_display(display)); }

// A display may have GLX and yet no driver behind it, so only making a context tells.
bool has_opengl(Display* display) {
  if (!glXQueryExtension(display, nullptr, nullptr)) return false;
  std::array wanted{GLX_RGBA, GLX_DOUBLEBUFFER, 0};
  XVisualInfo* visual = glXChooseVisual(display, XDefaultScreen(display), wanted.data());
  if (!visual) return false;
  // Xlib's own handler ends the program.
  const auto handler = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
  GLXContext context = glXCreateContext(display, visual, nullptr, True);
  if (context) glXDestroyContext(display, context);
  XSync(display, False);
  XSetErrorHandler(handler);
  XFree(visual);
  return context != nullptr;
}

// Xlib composes accented letters by the table of the locale, which SFML leaves as "C". An outside
// input method is not asked for: SFML would never pass on its messages, and keys would be lost.
void allow_dead_keys() {
  const bool usable = std::setlocale(LC_CTYPE, "") != nullptr && XSupportsLocale() &&
                      std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  if (!usable) std::setlocale(LC_CTYPE, "C.UTF-8");
  XSetLocaleModifiers("@im=none");
}

}  // namespace

XDisplay::XDisplay() : display_(XOpenDisplay(nullptr), close_display) {
  if (!display_)
    throw std::runtime_error(
        "There is no display to open a window on. Start othismos from a desktop, or set DISPLAY.");
  if (!has_opengl(as_display(display_.get())))
    throw std::runtime_error(
        "This display has no OpenGL (GLX), which othismos draws with. Install a driver, such as "
        "libgl1-mesa-dri, or turn GLX on in the X server or remote desktop.");
  allow_dead_keys();
}

sf::VideoMode XDisplay::screen() const {
  Display* display = as_display(display_.get());
  return {static_cast<unsigned>(XDisplayWidth(display, XDefaultScreen(display))),
          static_cast<unsigned>(XDisplayHeight(display, XDefaultScreen(display)))};
}

}  // namespace othismos
