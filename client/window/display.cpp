#include "client/window/display.h"

#include <GL/glx.h>

#include <array>
#include <stdexcept>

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

}  // namespace

XDisplay::XDisplay() : display_(XOpenDisplay(nullptr), close_display) {
  if (!display_)
    throw std::runtime_error(
        "There is no display to open a window on. Start othismos from a desktop, or set DISPLAY.");
  if (!has_opengl(as_display(display_.get())))
    throw std::runtime_error(
        "This display has no OpenGL (GLX), which othismos draws with. Install a driver, such as "
        "libgl1-mesa-dri, or turn GLX on in the X server or remote desktop.");
}

sf::VideoMode XDisplay::screen() const {
  Display* display = as_display(display_.get());
  return {static_cast<unsigned>(XDisplayWidth(display, XDefaultScreen(display))),
          static_cast<unsigned>(XDisplayHeight(display, XDefaultScreen(display)))};
}

}  // namespace othismos
