#pragma once

#include <gif_lib.h>

#include <cstddef>
#include <cstring>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <vector>

namespace pictures {

// What a viewer sees of a GIF, however it was packed.
struct Animation {
  using Frame = std::vector<GifByteType>;  // Red, green and blue for each pixel, in reading order.

  std::size_t width = 0;
  std::vector<Frame> frames{};
  std::vector<int> hundredths{};
};

inline void paint(Animation::Frame& frame, const GifFileType& gif, const SavedImage& image,
                  int transparent) {
  const auto& part = image.ImageDesc;
  for (int at = 0; at < part.Width * part.Height; ++at) {
    if (const int index = image.RasterBits[at]; index != transparent) {
      const int place =
          ((part.Top + (at / part.Width)) * gif.SWidth) + part.Left + (at % part.Width);
      std::memcpy(&frame.at(3 * static_cast<std::size_t>(place)), &gif.SColorMap->Colors[index], 3);
    }
  }
}

inline Animation animation_in(const std::filesystem::path& file) {
  const auto close = [](GifFileType* gif) { DGifCloseFile(gif, nullptr); };
  const std::unique_ptr<GifFileType, decltype(close)> gif{DGifOpenFileName(file.c_str(), nullptr)};
  if (!gif || DGifSlurp(gif.get()) != GIF_OK) {
    throw std::runtime_error{file.string() + " is not a whole GIF"};
  }
  Animation animation{.width = static_cast<std::size_t>(gif->SWidth)};
  Animation::Frame frame(3 * animation.width * static_cast<std::size_t>(gif->SHeight));
  for (int index = 0; index < gif->ImageCount; ++index) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif.get(), index, &control);
    paint(frame, *gif, gif->SavedImages[index], control.TransparentColor);
    animation.frames.push_back(frame);
    animation.hundredths.push_back(control.DelayTime);
  }
  return animation;
}

}  // namespace pictures
