// The ground fades out over the last tenth of a radian before the camera sees it edge on.
#into backdrop
let fade = saturate(dot(normal, normalize(frame.eye - ground_center)) * 10);
opacity = ground_levels.x * fade * fade;
#slot ground_shadow
