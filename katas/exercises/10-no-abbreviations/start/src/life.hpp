#pragma once

#include <cstddef>
#include <vector>

using Idx = std::size_t;
using Buf = std::vector<int>;

struct Cfg {
  Idx h;
  Idx w;
};

inline Idx idx(const Cfg& cfg, Idx r, Idx c) {
  return (r * cfg.w) + c;
}

inline Buf calc_tmp_buf(const Cfg& cfg, const Buf& src) {
  Buf dst(src.size());
  for (Idx r = 0; r < cfg.h; ++r) {
    for (Idx c = 0; c < cfg.w; ++c) {
      const Idx prev_col_idx = (c + cfg.w - 1) % cfg.w;
      const Idx nxt_col_idx = (c + 1) % cfg.w;
      dst[idx(cfg, r, c)] =
          src[idx(cfg, r, prev_col_idx)] + src[idx(cfg, r, c)] + src[idx(cfg, r, nxt_col_idx)];
    }
  }
  return dst;
}

inline Buf calc_nbr_cnt_buf(const Cfg& cfg, const Buf& tmp) {
  Buf res(tmp.size());
  for (Idx i = 0; i < cfg.h; ++i) {
    const Idx prev_row_idx = (i + cfg.h - 1) % cfg.h;
    const Idx nxt_row_idx = (i + 1) % cfg.h;
    for (Idx j = 0; j < cfg.w; ++j) {
      res[idx(cfg, i, j)] =
          tmp[idx(cfg, prev_row_idx, j)] + tmp[idx(cfg, i, j)] + tmp[idx(cfg, nxt_row_idx, j)];
    }
  }
  return res;
}

inline int upd_val(int v, int n) {
  return n == 3 || (n == 4 && v == 1) ? 1 : 0;
}

inline Buf calc_nxt_gen(const Cfg& cfg, const Buf& cur_gen_buf) {
  const Buf nbr_cnt_buf = calc_nbr_cnt_buf(cfg, calc_tmp_buf(cfg, cur_gen_buf));
  Buf nxt_gen_buf(cur_gen_buf.size());
  for (Idx k = 0; k < cur_gen_buf.size(); ++k) {
    nxt_gen_buf[k] = upd_val(cur_gen_buf[k], nbr_cnt_buf[k]);
  }
  return nxt_gen_buf;
}
