#needs post_keep_highlight

#into effects
color = keep_highlight(color, highlight_limits);
