const main = document.querySelector("main");
setInterval(async () => {
  if (document.hidden) return;
  try {
    const reply = await fetch(location.href, { cache: "no-cache" });
    const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main").innerHTML;
    if (main.innerHTML !== fresh) main.innerHTML = fresh;
    main.className = "";
  } catch {
    main.className = "stale";
  }
}, 5000);
